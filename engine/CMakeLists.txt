add_layer(sw_math math USES glm::glm)
add_layer(sw_text text USES sw_math PRECOMPILE <functional> <map> <numeric> <variant>)
include(text/PresetTextList.cmake)
add_layer(sw_content content USES sw_text)
add_layer(sw_collision collision USES sw_content)
add_layer(sw_arcade arcade USES sw_collision)
add_layer(sw_dangerous dangerous USES sw_content)
add_layer(sw_recording recording USES sw_arcade sw_dangerous)
add_layer(sw_playtest playtest USES sw_recording)
add_layer(sw_render render USES sw_recording)
add_layer(sw_audio audio USES sw_arcade sw_dangerous)
add_layer(sw_json json USES sw_recording)
add_layer(sw_player player USES sw_audio sw_json sw_playtest sw_render)
# These layers report errors as values, and compile sooner without the code for exceptions.
target_compile_options(sw_text PRIVATE -fno-exceptions)
foreach(layer IN ITEMS content collision arcade dangerous recording playtest render audio json player)
    target_compile_options(sw_${layer} PRIVATE -fno-exceptions)
    target_precompile_headers(sw_${layer} REUSE_FROM sw_text)
endforeach()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    # A page must be small, so only what runs for each body, pixel or sample is compiled for speed.
    foreach(layer IN ITEMS sw_math sw_collision sw_arcade sw_render sw_audio)
        target_compile_options(${layer} PRIVATE -Os)
    endforeach()
    # These run once for each edit or level, or only in old replays.
    file(GLOB seldom arcade/revisions/Old*.cpp arcade/GameConfig.cpp arcade/KindTable.cpp arcade/Levels.cpp
         arcade/Lives.cpp arcade/Traits.cpp arcade/rules/CompiledRule.cpp arcade/revisions/FrozenHash.cpp)
    # These run a few times in a frame at most, or never in a page.
    list(APPEND seldom audio/Soundscape.cpp render/CollisionDrawing.cpp render/Hud.cpp render/TrailDrawing.cpp
         render/Morph.cpp arcade/rules/Probe.cpp)
    # These compose a tune, or run once for each of its notes.
    list(APPEND seldom audio/music/Composer.cpp audio/music/Harmony.cpp audio/music/Melody.cpp audio/music/Phrase.cpp
         audio/music/Sequencer.cpp)
    list(TRANSFORM seldom PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[a-z]+/")
    # They move to a library that is compiled for size. Options for single files would keep them from being united.
    foreach(layer IN ITEMS sw_arcade sw_render sw_audio)
        get_target_property(sources ${layer} SOURCES)
        list(REMOVE_ITEM sources ${seldom})
        set_target_properties(${layer} PROPERTIES SOURCES "${sources}")
    endforeach()
    add_library(sw_seldom STATIC ${seldom})
    unite(sw_seldom)
    target_precompile_headers(sw_seldom REUSE_FROM sw_text)
    target_link_libraries(sw_seldom PUBLIC sw_content)
    target_link_libraries(sw_arcade PUBLIC sw_seldom)
    return()
endif()
# A playtest runs millions of small ticks, which gain from more inlining.
foreach(layer IN ITEMS sw_collision sw_arcade)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
# GCC 12 turns the loops over pixels into vector instructions only at -O3.
# The warning is about passing the wide vectors of Lanes.h between files, which nothing does.
target_compile_options(sw_render PRIVATE $<$<CONFIG:Release>:-O3> -Wno-psabi)
if(WITHOUT_QT)
    return()
endif()
add_layer(sw_qt qt USES sw_playtest sw_render Qt6::Gui Qt6::Concurrent)
set_target_properties(sw_qt PROPERTIES AUTOMOC ON)
add_layer(sw_formats formats USES sw_json sw_qt GIF::GIF Qt6::Svg tinyobjloader::tinyobjloader_double)
target_link_libraries(sw_formats PRIVATE LibLZMA::LibLZMA PkgConfig::Clipper PkgConfig::Rsvg ZLIB::ZLIB)
# These layers spend little of a frame or a tick, so -O2 would only make the first build longer.
foreach(layer IN ITEMS sw_json sw_player sw_qt sw_formats)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
