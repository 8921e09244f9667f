"""Orders as the database holds them."""

import sqlite3
from dataclasses import dataclass


@dataclass
class Order:
    id: int
    card: str
    total: int  # in cents
    refunded: int | None = None


def save_order(db: sqlite3.Connection, order: Order) -> None:
    db.execute(
        "UPDATE orders SET total = ?, refunded = ? WHERE id = ?",
        (order.total, order.refunded, order.id),
    )
