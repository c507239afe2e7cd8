<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's files are known by how their names end, so that other JSON and TOML stay with their own programs. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meridian">
    <comment>Meridian file</comment>
    <sub-class-of type="text/plain"/>
    <icon name="meridian"/>
    <glob pattern="*.meridian.json" weight="80"/>
    <glob pattern="*.meridian.toml" weight="80"/>
  </mime-type>
</mime-info>
