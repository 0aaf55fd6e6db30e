add_layer(sw_math math USES glm::glm)
add_layer(sw_text text USES sw_math)
add_layer(sw_content content USES sw_text)
add_layer(sw_collision collision USES sw_content)
add_layer(sw_asteroids asteroids USES sw_collision)
add_layer(sw_dangerous dangerous USES sw_content)
add_layer(sw_render render USES sw_asteroids sw_dangerous)
# GCC 12 turns the loops over pixels into vector instructions only at -O3.
target_compile_options(sw_render PRIVATE $<$<CONFIG:Release>:-O3>)
add_layer(sw_audio audio USES sw_asteroids sw_dangerous)
add_layer(sw_qt qt USES sw_render Qt6::Gui Qt6::Concurrent)
add_layer(sw_json formats/json USES sw_asteroids)
add_layer(sw_formats formats WITHOUT json USES sw_json sw_qt Qt6::Svg tinyobjloader::tinyobjloader_double
          PRECOMPILE <QCoreApplication>)
