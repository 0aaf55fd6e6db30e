file(GLOB sources CONFIGURE_DEPENDS module/*.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    # A module exports the functions that the page's script declares, and so fails to link if it lacks one.
    set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS page/module.mjs)
    file(STRINGS page/module.mjs exports REGEX "@property .* => ")
    list(TRANSFORM exports REPLACE ".* " "LINKER:--export=")
    # This has an object file to itself, so that the linker can use the module's own definition instead.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/engine/text/ShortestDecimal.cpp TARGET_DIRECTORY sw_text
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    foreach(game IN ITEMS asteroids dangerous)
        add_executable(${game}.wasm ${sources})
        target_link_libraries(${game}.wasm PRIVATE sw_player)
        unite(${game}.wasm)
        target_precompile_headers(${game}.wasm REUSE_FROM sw_text)
        # Clang would run wasm-opt without these options, so -O0 keeps it from running that at all. The linker optimises
        # all the same. The stack comes first in memory and grows downwards, so its lowest kilobyte is as good as unused.
        target_link_options(${game}.wasm PRIVATE -O0 LINKER:--import-undefined,--strip-all,--compress-relocations ${exports})
        add_custom_command(TARGET ${game}.wasm POST_BUILD
                           COMMAND wasm-opt -Os --low-memory-unused --zero-filled-memory $<TARGET_FILE:${game}.wasm>
                                   -o $<TARGET_FILE:${game}.wasm>)
    endforeach()
    target_compile_definitions(asteroids.wasm PRIVATE WITHOUT_DANGEROUS)
    return()
endif()

# The module's sources are listed here so that the linter knows how to compile them.
add_library(sw_web_module OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(sw_web_module PRIVATE sw_player)

# The parts of an exported page, as resources of the program.
set(parts page/page.html ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/resources/notices.txt)

option(WEB_PLAYER "Build the player for web pages, if its compiler is installed" ON)
# This is not cached, so that configuring again finds packages that have been installed since.
find_program(clang NAMES clang++-19 clang++ NO_CACHE)
find_program(esbuild esbuild NO_CACHE)
find_program(wasm_opt wasm-opt NO_CACHE)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/probe.cpp "#include <new>\nint main() { delete new int; }\n")
execute_process(COMMAND ${clang} --target=wasm32-wasi -fno-exceptions probe.cpp -o probe.wasm
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE probe OUTPUT_QUIET ERROR_QUIET)
if(WEB_PLAYER AND probe EQUAL 0 AND esbuild AND wasm_opt)
    include(ExternalProject)
    set(folder ${PROJECT_BINARY_DIR}/wasm)
    set(modules ${folder}/bin/asteroids.wasm ${folder}/bin/dangerous.wasm)
    ExternalProject_Add(web-player SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${folder} BUILD_ALWAYS ON
                        CONFIGURE_COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} --preset wasm -B ${folder}
                                          -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${clang}
                                          -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
                        BUILD_COMMAND ${CMAKE_COMMAND} --build ${folder} --target asteroids.wasm dangerous.wasm
                        BUILD_BYPRODUCTS ${modules} INSTALL_COMMAND "")

    file(GLOB scripts CONFIGURE_DEPENDS page/*.mjs page/*.css)
    set(bundles ${CMAKE_CURRENT_BINARY_DIR}/main.js ${CMAKE_CURRENT_BINARY_DIR}/page.css)
    add_custom_command(OUTPUT ${bundles} DEPENDS ${scripts} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page
                       COMMAND ${esbuild} main.mjs page.css --bundle --minify --format=esm --target=es2020
                               --charset=utf8 --log-level=warning --outdir=${CMAKE_CURRENT_BINARY_DIR})
    include(Catalogues.cmake)
    list(APPEND parts ${modules} ${bundles} ${catalogues})
elseif(WEB_PLAYER)
    file(STRINGS ${PROJECT_SOURCE_DIR}/resources/wasm-packages.txt packages)
    message(STATUS "The studio will not export web pages. For that, install: ${packages}")
endif()

foreach(part IN LISTS parts)
    cmake_path(GET part FILENAME name)
    set_source_files_properties(${part} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
add_library(sw_web_page STATIC page/page.html)
qt_add_resources(sw_web_page web PREFIX /web FILES ${parts})
set_target_properties(sw_web_page PROPERTIES LINKER_LANGUAGE CXX)
