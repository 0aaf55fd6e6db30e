add_layer(sw_app . WITHOUT web/module USES sw_editor sw_player sw_translations sw_web_page Qt6::Multimedia SDL2::SDL2)
target_precompile_headers(sw_app REUSE_FROM sw_editor)
target_compile_options(sw_app PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
set_target_properties(sw_app PROPERTIES AUTOMOC ON)

add_executable(starwright main.cpp)
target_link_libraries(starwright PRIVATE sw_app)
target_compile_definitions(starwright PRIVATE STARWRIGHT_VERSION="${PROJECT_VERSION}")
