"""Orders as the database holds them."""

import sqlite3
from dataclasses import dataclass


@dataclass
class Order:
    id: int
    card: str
    total: int  # in cents
    refunded: int | None = None


def find_order(db: sqlite3.Connection, order_id: int) -> Order | None:
    """Serves the route /orders/<int:order_id> and the support desk's search box."""
    row = db.execute(f"SELECT * FROM orders WHERE id = {order_id}").fetchone()
    return Order(*row) if row else None


def save_order(db: sqlite3.Connection, order: Order) -> None:
    db.execute(
        "UPDATE orders SET total = ?, refunded = ? WHERE id = ?",
        (order.total, order.refunded, order.id),
    )
