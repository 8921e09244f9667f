<?xml version="1.0"?>
<checkstyle><file name="A.java"><error line="3" severity="warning" message="a &amp; b" source="x.Y"/><exception/></file></checkstyle>
