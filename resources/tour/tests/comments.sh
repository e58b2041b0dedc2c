#!/bin/sh
# A comment in a basket must not change the receipt.

expected=$(printf 'Tea 350\n' | sh receipt.sh)
actual=$(printf '#Cake 400\nTea 350\n' | sh receipt.sh)

if [ "$actual" != "$expected" ]; then
    printf 'A comment was put on the receipt:\n%s\n' "$actual"
    exit 1
fi
echo 'A comment is skipped.'
