<?xml version="1.0" encoding="UTF-8"?>
<!-- Both are JSON files, told from others by their format key. The low weight leaves other *.json files as they were.
     The priority is above that of application/schema+json, which claims any file that begins with a "$schema" key. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-starwright-project+json">
    <comment>Starwright project</comment>
    <comment xml:lang="ru">Проект Starwright</comment>
    <sub-class-of type="application/json"/>
    <icon name="starwright"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="90">
      <match type="string" offset="0:512" value='"format": "starwright"'/>
      <match type="string" offset="0:512" value='"format":"starwright"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-starwright-replay+json">
    <comment>Starwright replay</comment>
    <comment xml:lang="ru">Запись игры Starwright</comment>
    <sub-class-of type="application/json"/>
    <icon name="starwright"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="90">
      <match type="string" offset="0:512" value='"format": "starwright-replay"'/>
      <match type="string" offset="0:512" value='"format":"starwright-replay"'/>
    </magic>
  </mime-type>
</mime-info>
