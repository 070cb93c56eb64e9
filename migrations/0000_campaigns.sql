CREATE TABLE `appearances` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`entry_id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `appearances_by_character` ON `appearances` (`campaign_id`,`character_id`,`entry_id`);--> statement-breakpoint
CREATE TABLE `bindings` (
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`campaign_id` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `channel_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `bindings_by_campaign` ON `bindings` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`host_role_id` text,
	`hidden_at` integer,
	`last_number` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_guild` ON `campaigns` (`guild_id`);--> statement-breakpoint
CREATE TABLE `cards` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`kind` text NOT NULL,
	`owner_id` integer NOT NULL,
	`state` text NOT NULL,
	`open` integer NOT NULL,
	`awaits` text NOT NULL,
	`secret` integer NOT NULL,
	`struck` integer NOT NULL,
	`revision` integer NOT NULL,
	`draw_numbers` text NOT NULL,
	`channel_id` text,
	`message_id` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `open_cards` ON `cards` (`campaign_id`,`id`) WHERE "cards"."open" = 1;--> statement-breakpoint
CREATE TABLE `characters` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`player_id` integer,
	`name` text NOT NULL,
	`sheet` text NOT NULL,
	`hidden` integer NOT NULL,
	`retired` integer NOT NULL,
	`struck` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `charters` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`name` text NOT NULL,
	`game` text NOT NULL,
	`settings` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `definitions` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`kind` text NOT NULL,
	`owner_id` integer,
	`name` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `definitions_by_kind` ON `definitions` (`campaign_id`,`kind`);--> statement-breakpoint
CREATE TABLE `draws` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seed` text,
	`faces` text NOT NULL,
	`session_id` integer,
	`number` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `erasures` (
	`campaign_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `member_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `facts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`text` text NOT NULL,
	`notes` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `journal` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`at` integer NOT NULL,
	`actor_id` integer NOT NULL,
	`kind` text NOT NULL,
	`line` text NOT NULL,
	`changes` text NOT NULL,
	`card_id` integer,
	`audience` text NOT NULL,
	`permanent` integer NOT NULL,
	`undone_by` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `journal_by_kind` ON `journal` (`campaign_id`,`kind`,`id`) WHERE "journal"."kind" <> 'roll';--> statement-breakpoint
CREATE TABLE `members` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_by_user` ON `members` (`user_id`,`campaign_id`);--> statement-breakpoint
CREATE TABLE `pools` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`owner_id` integer NOT NULL,
	`name` text NOT NULL,
	`value` integer NOT NULL,
	`min` integer,
	`max` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pools_by_owner` ON `pools` (`campaign_id`,`owner_id`,`name`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`key` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`host` integer NOT NULL,
	`presence` text,
	`character_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`default_campaign_id` integer,
	`anyone_creates` integer DEFAULT true NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`number` integer NOT NULL,
	`started_at` integer NOT NULL,
	`ended_at` integer,
	`last_entry_id` integer,
	`secret` text,
	`commitment` text NOT NULL,
	`draw_count` integer NOT NULL,
	`digest` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
