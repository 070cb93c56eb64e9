import type { Topic } from './topic.ts';

export const RETROFANTASY_TOPICS: Topic[] = [];
