CREATE TABLE `search_rows` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`source` text NOT NULL,
	`words_id` integer,
	`name` text,
	`name_key` text,
	`listing` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `search_rows_by_words` ON `search_rows` (`words_id`,`campaign_id`);--> statement-breakpoint
CREATE TABLE `search_vocabulary` (
	`campaign_id` integer NOT NULL,
	`word` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `word`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
-- The bot folds and splits the words itself, so the tokenizer only has to cut at spaces.
-- Without content, a row is deleted by its number. With it, the note of the deletion would repeat the row's words.
CREATE VIRTUAL TABLE `search_words` USING fts5(
	words, tokenize = "ascii tokenchars '_'", content = '', contentless_delete = 1
);
--> statement-breakpoint
-- At the default of 4, a few new rows would bring a merge to a stop before its end.
INSERT INTO search_words (search_words, rank) VALUES ('usermerge', 2);
--> statement-breakpoint
CREATE TRIGGER `search_rows_delete` AFTER DELETE ON `search_rows` WHEN old.words_id IS NOT NULL BEGIN
	DELETE FROM search_words WHERE rowid = old.words_id;
END;
--> statement-breakpoint
CREATE TRIGGER `definitions_insert` AFTER INSERT ON `definitions` WHEN new.kind = 'note' BEGIN
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'definitions');
END;
--> statement-breakpoint
CREATE TRIGGER `definitions_update` AFTER UPDATE ON `definitions` WHEN new.kind = 'note' BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'definitions');
END;
--> statement-breakpoint
CREATE TRIGGER `definitions_delete` AFTER DELETE ON `definitions` WHEN old.kind = 'note' BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
END;
--> statement-breakpoint
CREATE TRIGGER `facts_insert` AFTER INSERT ON `facts` BEGIN
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'facts');
END;
--> statement-breakpoint
CREATE TRIGGER `facts_update` AFTER UPDATE ON `facts` BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'facts');
END;
--> statement-breakpoint
CREATE TRIGGER `facts_delete` AFTER DELETE ON `facts` BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
END;
--> statement-breakpoint
CREATE TRIGGER `characters_insert` AFTER INSERT ON `characters` BEGIN
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'characters');
END;
--> statement-breakpoint
CREATE TRIGGER `characters_update` AFTER UPDATE ON `characters` WHEN new.name <> old.name BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
	INSERT INTO search_rows (campaign_id, id, source) VALUES (new.campaign_id, new.id, 'characters');
END;
--> statement-breakpoint
CREATE TRIGGER `characters_delete` AFTER DELETE ON `characters` BEGIN
	DELETE FROM search_rows WHERE campaign_id = old.campaign_id AND id = old.id;
END;
--> statement-breakpoint
INSERT INTO search_rows (campaign_id, id, source)
	SELECT campaign_id, id, 'definitions' FROM definitions WHERE kind = 'note'
	UNION ALL SELECT campaign_id, id, 'facts' FROM facts
	UNION ALL SELECT campaign_id, id, 'characters' FROM characters;
