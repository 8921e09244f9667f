<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gavel-review">
    <comment>Gavel review</comment>
    <comment xml:lang="de">Gavel-Review</comment>
    <icon name="gavel"/>
    <glob pattern="*.gavel"/>
    <magic>
      <match type="string" offset="0" value="GAVEL REVIEW "/>
    </magic>
  </mime-type>
</mime-info>
