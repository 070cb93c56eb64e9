#!/usr/bin/env bash
# Fails if src/store/schema.ts has changed without a migration. drizzle-kit works on a copy, so nothing is written.
set -euo pipefail
copy=$(mktemp -d node_modules/.migrations-XXXXXX)
trap 'rm -rf "$copy"' EXIT
cp -r migrations/. "$copy"
# drizzle-kit exits 0 when it fails or would have to ask about a rename, so its words are checked too.
report=$(npx drizzle-kit generate --dialect sqlite --schema src/store/schema.ts --out "$copy" </dev/null 2>&1)
if ! grep -q 'No schema changes' <<<"$report" || ! diff -r migrations "$copy"; then
  echo 'The migrations do not match the schema: run "npm run db:generate".' >&2
  exit 1
fi
echo 'The migrations match the schema.'
