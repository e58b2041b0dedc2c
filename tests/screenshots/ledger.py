"""The sample project in the pictures, and the changes that the scripted model proposes to it."""

IMPORTER = '''\
"""Reads bank statements into ledger entries."""

import csv
from dataclasses import dataclass
from datetime import date

from ledger.dialects import detect


@dataclass(frozen=True)
class Entry:
    """One line of a statement.

    Amounts are positive for money that comes in,
    and in the currency of the account.
    """

    day: date
    payee: str
    amount: float


def parse_day(text):
    return date.fromisoformat(text.strip())


def parse_payee(text):
    return " ".join(text.split())


def parse_amount(text):
    text = text.strip()
    return float(text.split(",")[0])


def read_entries(statement):
    lines = statement.splitlines()
    dialect = detect(lines[0])
    rows = csv.reader(lines[1:], delimiter=dialect.delimiter)
    for day, payee, amount in rows:
        value = parse_amount(amount)
        yield Entry(parse_day(day), parse_payee(payee), value)
'''

MENDED_IMPORTER = (
    IMPORTER.replace("import date\n", "import date\nfrom decimal import Decimal\n")
    .replace("amount: float", "amount: Decimal")
    .replace("parse_amount(text)", "parse_amount(text, dialect)")
    .replace("parse_amount(amount)", "parse_amount(amount, dialect)")
    .replace(
        '    return float(text.split(",")[0])\n',
        '    text = text.replace(dialect.thousands, "")\n'
        '    text = text.replace(dialect.decimal, ".")\n'
        "    return Decimal(text)\n",
    )
)

ONE_DIALECT = "    return ENGLISH\n"
TWO_DIALECTS = '    if ";" in header:\n        return Dialect(";", ",", ".")\n    return ENGLISH\n'

DIALECTS = f'''\
"""How a bank separates fields and writes numbers."""

from typing import NamedTuple


class Dialect(NamedTuple):
    delimiter: str
    decimal: str
    thousands: str


ENGLISH = Dialect(",", ".", ",")


def detect(header):
{ONE_DIALECT}'''


def tests_of(statement: str, **expected: str) -> str:
    head = "import unittest\n\nfrom ledger.importer import read_entries\n\n"
    head += f"STATEMENT = {statement!r}\n\n\nclass Statement(unittest.TestCase):"
    return head + "".join(
        f"\n    def test_{name}(self):\n        (entry,) = read_entries(STATEMENT)\n        self.assertEqual({pair})\n"
        for name, pair in expected.items()
    )


FILES = {
    ".gitignore": "__pycache__/\n",
    "README.md": "# Ledger\n\nImports bank statements.\n",
    "pyproject.toml": '[project]\nname = "ledger"\nversion = "1.4.0"\n',
    "ledger/__init__.py": "",
    "ledger/dialects.py": DIALECTS,
    "ledger/importer.py": IMPORTER,
    "tests/__init__.py": "",
    "tests/test_english.py": tests_of("Day,Payee,Amount\n2024-03-01,Rent,-950", english="entry.amount, -950"),
    "tests/test_german.py": tests_of(
        "Tag;Name;Betrag\n2024-03-01;Lohn;1.234,56",
        semicolon="entry.payee, 'Lohn'",
        comma="str(entry.amount), '1234.56'",
    ),
}

NEW_TEST = tests_of("Tag;Name;Betrag\n2024-03-02;Porto;-0,85", cents="str(entry.amount), '-0.85'")
