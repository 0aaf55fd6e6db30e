# A page carries only the translations that it can show. lupdate cuts a copy of each language's catalogue down to the
# texts of some sources. This sets `catalogues` to the copies, which have names such as asteroids-starwright_ru.ts.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(catalogues)

# The patterns are relative to the project's root, and take in subfolders.
function(add_catalogues name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^/]" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    if(name STREQUAL asteroids)
        list(FILTER sources EXCLUDE REGEX "engine/(player/dangerous|render/space)/")
    endif()
    foreach(language IN LISTS languages)
        cmake_path(GET language FILENAME file)
        set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name}-${file})
        add_custom_command(OUTPUT ${copy} DEPENDS ${language} ${sources}
                           COMMAND ${CMAKE_COMMAND} -E copy ${language} ${copy}
                           COMMAND Qt6::lupdate -silent -locations none -no-obsolete -disable-heuristic similartext
                                   -disable-heuristic sametext ${sources} -ts ${copy} 2> ${copy}.log)
        list(APPEND catalogues ${copy})
    endforeach()
    set(catalogues ${catalogues} PARENT_SCOPE)
endfunction()

# The validator's messages are left in English, since a page's own project has already been validated.
set(common app/web/module/* engine/arcade/* engine/player/* engine/render/* engine/text/Text.cpp engine/playtest/Skill.h
           engine/json/Divergence.h engine/content/Game*.h engine/content/Problem* engine/content/SettingTable.h)
add_catalogues(asteroids ${common})
add_catalogues(dangerous ${common} engine/dangerous/*)
add_catalogues(presets engine/text/PresetTexts.cpp ${PROJECT_BINARY_DIR}/generated/engine/text/*)
add_catalogues(script engine/formats/web/PageTexts.*)
