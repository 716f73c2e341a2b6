<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tdapp">
    <comment>tdapp tournament</comment>
    <comment xml:lang="zh_CN">tdapp 赛事</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tdapp"/>
    <glob pattern="*.tdapp"/>
    <!-- SQLite's application id, which outranks SQLite's own match. -->
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x54444150"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
