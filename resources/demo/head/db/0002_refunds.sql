CREATE TABLE refunds (
    order_id INTEGER NOT NULL REFERENCES orders (id),
    amount INTEGER NOT NULL CHECK (amount > 0),
    receipt TEXT NOT NULL UNIQUE
);

CREATE INDEX refunds_by_order ON refunds (order_id);
