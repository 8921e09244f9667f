CREATE TABLE orders (
    id INTEGER PRIMARY KEY,
    card TEXT NOT NULL,
    total INTEGER NOT NULL,
    refunded INTEGER
);
