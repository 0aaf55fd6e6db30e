<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.starwright.Starwright</id>
  <name>Starwright</name>
  <summary>Make vector arcade games while they run</summary>
  <summary xml:lang="ru">Создавайте векторные аркады прямо во время игры</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Starwright plays Asteroids and a 3D space game, Dangerous. Beside the running game you draw its ships, tune its
      feel, write its rules, build levels, and watch the pixels that decide each collision. Then you send your game to
      anyone as one web page.
    </p>
    <p xml:lang="ru">
      В Starwright можно играть в «Астероиды» и в трёхмерную космическую игру Dangerous. Рядом с идущей игрой вы рисуете
      корабли, настраиваете управление, пишете правила, строите уровни и видите пиксели, которые решают исход каждого
      столкновения. Готовую игру можно отправить кому угодно одной веб-страницей.
    </p>
  </description>
  <launchable type="desktop-id">starwright.desktop</launchable>
  <provides>
    <binary>starwright</binary>
    <mediatype>application/x-starwright-project+json</mediatype>
    <mediatype>application/x-starwright-replay+json</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.2.0" date="2026-12-29"/>
  </releases>
</component>
