add_layer(sw_app . USES sw_render sw_audio Qt6::Widgets SDL2::SDL2)
add_executable(starwright main.cpp)
target_link_libraries(starwright PRIVATE sw_app)
target_compile_definitions(starwright PRIVATE STARWRIGHT_VERSION="${PROJECT_VERSION}")
