export const retrofantasySettings = {};
