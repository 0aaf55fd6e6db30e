<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Label</name>
    <message numerus="yes">
        <source>%1: and %n more</source>
        <translation>
            <numerusform>%1: and %n more</numerusform>
            <numerusform>%1: and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear wave %1 of %2: %n left</source>
        <translation>
            <numerusform>Clear wave %1 of %2: %n left</numerusform>
            <numerusform>Clear wave %1 of %2: %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the field: %n left</source>
        <translation>
            <numerusform>Clear the field: %n left</numerusform>
            <numerusform>Clear the field: %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n more</source>
        <translation>
            <numerusform>Score %n more</numerusform>
            <numerusform>Score %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n waves</source>
        <translation>
            <numerusform>Clear %n wave</numerusform>
            <numerusform>Clear %n waves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive for %n s</source>
        <translation>
            <numerusform>Survive for %n s</numerusform>
            <numerusform>Survive for %n s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too much to draw: %n bodies are not shown</source>
        <translation>
            <numerusform>Too much to draw: %n body is not shown</numerusform>
            <numerusform>Too much to draw: %n bodies are not shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n shared</source>
        <translation>
            <numerusform>%n shared</numerusform>
            <numerusform>%n shared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n placed bodies</source>
        <translation>
            <numerusform>%n placed body</numerusform>
            <numerusform>%n placed bodies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (in %n games)</source>
        <translation>
            <numerusform>%1 (in %n game)</numerusform>
            <numerusform>%1 (in %n games)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ArrangeCommands</name>
    <message numerus="yes">
        <source>%n bodies in all.</source>
        <translation>
            <numerusform>%n body in all.</numerusform>
            <numerusform>%n bodies in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::BoardTools</name>
    <message numerus="yes">
        <source>%n Times Round the Centre</source>
        <translation>
            <numerusform>%n Time Round the Centre</numerusform>
            <numerusform>%n Times Round the Centre</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ImportDialog</name>
    <message numerus="yes">
        <source>A project has at most %n shapes.</source>
        <translation>
            <numerusform>A project has at most %n shape.</numerusform>
            <numerusform>A project has at most %n shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A project has at most %n meshes.</source>
        <translation>
            <numerusform>A project has at most %n mesh.</numerusform>
            <numerusform>A project has at most %n meshes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A shape has at most %n vertices.</source>
        <translation>
            <numerusform>A shape has at most %n vertex.</numerusform>
            <numerusform>A shape has at most %n vertices.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::LevelView</name>
    <message numerus="yes">
        <source>%n bodies overlap at the start.</source>
        <translation>
            <numerusform>%n body overlaps at the start.</numerusform>
            <numerusform>%n bodies overlap at the start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::LevelsPanel</name>
    <message numerus="yes">
        <source>%n Bodies</source>
        <translation>
            <numerusform>%n Body</numerusform>
            <numerusform>%n Bodies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::LibraryBar</name>
    <message numerus="yes">
        <source>A project has at most %n shapes.</source>
        <translation>
            <numerusform>A project has at most %n shape.</numerusform>
            <numerusform>A project has at most %n shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animation has at most %n frames.</source>
        <translation>
            <numerusform>An animation has at most %n frame.</numerusform>
            <numerusform>An animation has at most %n frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PathList</name>
    <message numerus="yes">
        <source>%n paths</source>
        <translation>
            <numerusform>%n path</numerusform>
            <numerusform>%n paths</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n paths</source>
        <translation>
            <numerusform>%1 of %n path</numerusform>
            <numerusform>%1 of %n paths</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PlaytestPanel</name>
    <message numerus="yes">
        <source>Cancelled after %n games, in %1 s.</source>
        <translation>
            <numerusform>Cancelled after %n game, in %1 s.</numerusform>
            <numerusform>Cancelled after %n games, in %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games in %1 s.</source>
        <translation>
            <numerusform>%n game in %1 s.</numerusform>
            <numerusform>%n games in %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games so far.</source>
        <translation>
            <numerusform>%n game so far.</numerusform>
            <numerusform>%n games so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ShapeCommands</name>
    <message numerus="yes">
        <source>%1 of %n points stay.</source>
        <translation>
            <numerusform>%1 of %n point stays.</numerusform>
            <numerusform>%1 of %n points stay.</numerusform>
        </translation>
    </message>
</context>
</TS>
