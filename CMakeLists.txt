cmake_minimum_required(VERSION 3.25)
project(Starwright VERSION 0.3.0 LANGUAGES CXX DESCRIPTION "Studio for vector arcade games")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    # The system's ar may be too old to index this compiler's objects, and the linker needs no index.
    set(CMAKE_CXX_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E rm -f <TARGET>" "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
endif()
option(WITHOUT_QT "Build only the layers that need no Qt, as is usual when cross-compiling" ${CMAKE_CROSSCOMPILING})
if(WITHOUT_QT)
    # GLM gets an include folder of its own, since the system's holds the host's C library too.
    find_path(GLM_FOLDER glm/glm.hpp PATHS /usr/include /usr/local/include REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
    file(CREATE_LINK ${GLM_FOLDER}/glm ${PROJECT_BINARY_DIR}/include/glm SYMBOLIC)
    add_library(glm::glm INTERFACE IMPORTED)
    target_include_directories(glm::glm INTERFACE ${PROJECT_BINARY_DIR}/include)
else()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Multimedia Network Svg Test Widgets)
    find_package(GIF 5.1 REQUIRED)
    find_package(glm REQUIRED)
    find_package(LibLZMA REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
    pkg_check_modules(Rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 cairo-svg)
    find_package(SDL2 REQUIRED)
    find_package(tinyobjloader REQUIRED)
    find_package(ZLIB REQUIRED)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache gives up on every file that uses a precompiled header. Its depend mode saves it
    # from running the preprocessor a second time.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1
        ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# A fused multiply-add rounds differently, which would change state hashes from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It suspects every reference returned by a call that takes a temporary, such as the events that `step` returns.
    add_compile_options(-Wno-dangling-reference)
endif()
if(MINGW)
    # GCC 12 puts an inline constant whose type is deduced among the writable data in some files, and among the read-only
    # data in others. The Windows linker takes those for two definitions.
    add_link_options(LINKER:--allow-multiple-definition)
endif()
# GCC then spends less of its time on collecting garbage. The figure is in kilobytes.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=700000>)
# Position-independent code would otherwise inline no function that another file can see.
add_compile_options($<$<BOOL:${CMAKE_POSITION_INDEPENDENT_CODE}>:-fno-semantic-interposition>)
# Without this, GLM's vectors are unions, which GCC copies through memory: a tick then takes a sixth longer.
add_compile_definitions(GLM_FORCE_XYZW_ONLY QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

# Reading the headers is most of the work of compiling a file, so a target's files are compiled as one unit. The other
# arguments are regular expressions for the names of folders. The folders that one matches form a unit of their own.
option(UNITE_FOLDERS "Compile many files as one unit" ON)
function(unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${UNITE_FOLDERS} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        set(group all)
        foreach(folders IN LISTS ARGN)
            if(source MATCHES "(^|/)(${folders})/[^/]+$")
                string(MAKE_C_IDENTIFIER ${folders} group)
            endif()
        endforeach()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A layer is a static library of the sources in one folder, and links only the layers that it may use.
# WITHOUT names a subfolder that is a layer of its own. APART names subfolders that `unite` compiles apart from the rest.
# PRECOMPILE names headers that most of its files include.
function(add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "WITHOUT" "USES;APART;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(layer_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/${layer_WITHOUT}/[^/]+$")
    endif()
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${layer_USES})
    unite(${name} ${layer_APART})
    if(layer_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${layer_PRECOMPILE} <engine/content/Project.h>)
    endif()
endfunction()

add_subdirectory(engine)
add_library(sw_windows_test OBJECT EXCLUDE_FROM_ALL tests/windows/main.cpp)
target_link_libraries(sw_windows_test PUBLIC sw_json)
if(WITHOUT_QT AND WIN32)
    find_path(JSON_FOLDER nlohmann/json.hpp PATHS /usr/include /usr/local/include REQUIRED)
    file(CREATE_LINK ${JSON_FOLDER}/nlohmann ${PROJECT_BINARY_DIR}/include/nlohmann SYMBOLIC)
    add_executable(replays tests/support/RandomGames.cpp tests/support/Voyages.cpp)
    target_link_libraries(replays PRIVATE sw_windows_test)
    return()
endif()
add_subdirectory(app/web)
add_library(sw_wasm_test OBJECT EXCLUDE_FROM_ALL tests/wasm/main.cpp)
target_link_libraries(sw_wasm_test PUBLIC sw_recording)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(hashes.wasm tests/support/RandomGames.cpp tests/support/Voyages.cpp)
    target_link_libraries(hashes.wasm PRIVATE sw_wasm_test)
    target_link_options(hashes.wasm PRIVATE LINKER:--export=hashesAgree)
    return()
endif()
add_subdirectory(editor)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources)

enable_testing()
add_subdirectory(tests)
