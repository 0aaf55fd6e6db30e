add_layer(sw_math math USES glm::glm)
add_layer(sw_text text USES sw_math)
add_layer(sw_content content USES sw_text)
add_layer(sw_collision collision USES sw_content)
add_layer(sw_asteroids asteroids WITHOUT pilots USES sw_collision)
add_layer(sw_recording recording USES sw_asteroids)
add_layer(sw_pilots asteroids/pilots USES sw_recording)
add_layer(sw_dangerous dangerous USES sw_content)
add_layer(sw_render render USES sw_recording sw_dangerous)
add_layer(sw_audio audio USES sw_asteroids sw_dangerous)
add_layer(sw_json formats/json USES sw_recording)
add_layer(sw_player player USES sw_audio sw_json sw_pilots sw_render)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    # A page must be small, so only what runs for each body, pixel or sample is compiled for speed.
    foreach(layer IN ITEMS sw_math sw_collision sw_asteroids sw_render sw_audio)
        target_compile_options(${layer} PRIVATE -Os)
    endforeach()
    set_source_files_properties(render/Display.cpp render/FillLayer.cpp render/LineLayer.cpp PROPERTIES
                                COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
    return()
endif()
# GCC 12 turns the loops over pixels into vector instructions only at -O3.
target_compile_options(sw_render PRIVATE $<$<CONFIG:Release>:-O3>)
add_layer(sw_qt qt USES sw_pilots sw_render Qt6::Gui Qt6::Concurrent)
set_target_properties(sw_qt PROPERTIES AUTOMOC ON)
add_layer(sw_formats formats WITHOUT json USES sw_json sw_qt GIF::GIF Qt6::Svg tinyobjloader::tinyobjloader_double
          PRECOMPILE <QCoreApplication>)
