#!/bin/sh
# Prints the receipt for a basket: sh receipt.sh <basket.txt

money() {
    printf '%d.%d' $(($1 / 100)) $(($1 % 100))
}

row() {
    printf '%-12s %8s\n' "$1" "$(money "$2")"
}

total=0
while read -r name cents; do
    row "$name" "$cents"
    total=$((total + cents))
done

echo '---------------------'
row Total "$total"

echo
echo 'Thank you for your visit.'
