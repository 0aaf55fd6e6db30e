add_layer(sw_test_support support USES sw_formats Qt6::Widgets Qt6::Test)
add_layer(sw_browser browser USES Qt6::Gui Qt6::Network)
add_layer(sw_exercise fuzz USES sw_formats)

# Only the fuzz preset can link this. Elsewhere it is listed so that the linter knows how to read it.
add_executable(starwright-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(starwright-fuzz PRIVATE sw_exercise)
target_link_options(starwright-fuzz PRIVATE -fsanitize=fuzzer)

find_package(benchmark QUIET)
find_package(box2d QUIET)
find_package(Boost QUIET CONFIG)
pkg_check_modules(Lua QUIET IMPORTED_TARGET lua5.4)
if(benchmark_FOUND AND box2d_FOUND AND Boost_FOUND AND Lua_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(starwright-bench EXCLUDE_FROM_ALL ${sources} support/RockField.cpp)
    target_link_libraries(starwright-bench PRIVATE sw_app sw_browser benchmark::benchmark box2d::box2d Boost::headers
                          PkgConfig::Lua)
    target_compile_definitions(starwright-bench PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
endif()

# One program for each top folder keeps linking short. Each file holds the class of its name, and is one CTest test.
function(add_test_program folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    add_executable(${folder}-tests main.cpp ${sources})
    target_link_libraries(${folder}-tests PRIVATE sw_test_support ${ARGN})
    list(TRANSFORM sources REPLACE "^(.*/)?([^/]+)/[^/]+$" "\\2" OUTPUT_VARIABLE subfolders)
    list(REMOVE_DUPLICATES subfolders)
    unite(${folder}-tests ${subfolders})
    target_compile_options(${folder}-tests PRIVATE $<$<CONFIG:Release>:-O1>)
    target_precompile_headers(${folder}-tests PRIVATE <QTest> <engine/arcade/Step.h>)
    # Without this list moc would not notice a new test file.
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
    set_target_properties(${folder}-tests PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${paths}")
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM class)
        cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE name)
        add_test(NAME ${name} COMMAND ${folder}-tests ${class})
    endforeach()
endfunction()

add_test_program(engine sw_player sw_exercise)
add_test_program(editor sw_editor)
add_test_program(app sw_app sw_browser)
# This is a program of its own so that the sanitizers need not build the other widget tests.
add_test_program(monkey sw_app)
target_sources(monkey-tests PRIVATE app/Studio.cpp)
# Under the sanitizers it takes as long as all the other tests together, so it must start first.
set_tests_properties(monkey/RandomEditingTest PROPERTIES COST 1000)
if(TARGET web-player)
    add_test_program(web sw_app sw_browser)
    target_sources(web-tests PRIVATE app/Studio.cpp)
    target_compile_definitions(web-tests PRIVATE STARWRIGHT_PROGRAM="$<TARGET_FILE:starwright>"
                               SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    add_dependencies(web-tests starwright)
endif()

# Picking and verdicts must not depend on the screen's scale factor.
foreach(scale IN ITEMS 1.5 2)
    add_test(NAME scale-${scale}/GestureTest COMMAND editor-tests GestureTest)
    add_test(NAME scale-${scale}/CollisionViewTest COMMAND editor-tests CollisionViewTest)
    set_tests_properties(scale-${scale}/GestureTest scale-${scale}/CollisionViewTest
                         PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

target_compile_definitions(engine-tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_definitions(app-tests PRIVATE STARWRIGHT_PROGRAM="$<TARGET_FILE:starwright>"
                           LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                           GENERATED_FOLDER="${PROJECT_BINARY_DIR}/generated")
add_dependencies(app-tests starwright)

foreach(layout IN ITEMS us ru)
    add_test(NAME window/${layout} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
             ${CMAKE_CURRENT_SOURCE_DIR}/window/play-edit-save.sh $<TARGET_FILE:starwright> ${layout})
    set_tests_properties(window/${layout} PROPERTIES RUN_SERIAL ON TIMEOUT 300)
endforeach()

add_executable(starwright-pictures EXCLUDE_FROM_ALL pictures/main.cpp app/Studio.cpp)
target_link_libraries(starwright-pictures PRIVATE sw_test_support sw_app sw_browser)
