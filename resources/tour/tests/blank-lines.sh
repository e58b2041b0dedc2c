#!/bin/sh
# A blank line in a basket must not change the receipt.

expected=$(printf 'Tea 350\n' | sh receipt.sh)
actual=$(printf '\nTea 350\n' | sh receipt.sh)

if [ "$actual" != "$expected" ]; then
    printf 'A blank line was put on the receipt:\n%s\n' "$actual"
    exit 1
fi
echo 'A blank line is skipped.'
