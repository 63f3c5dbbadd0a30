find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# clang-tidy looks for its settings above the unity files.
configure_file(.clang-tidy .clang-tidy COPYONLY)

# A test program made of the given folders. Its tests carry `label`, by which the presets choose them. Folders
# that are joined by "+" are compiled as one file, which saves reading GoogleTest's headers again for each.
function(piggyback_tests label)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS;PROPERTIES")
    add_executable(${label}_tests)
    foreach(group ${arg_FOLDERS})
        string(REPLACE "+" "/*.cpp;" patterns ${group})
        string(MAKE_C_IDENTIFIER ${group} group)
        file(GLOB sources CONFIGURE_DEPENDS ${patterns}/*.cpp)
        target_sources(${label}_tests PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${label}_tests PROPERTIES UNITY_BUILD_MODE GROUP)
    piggyback_optimise_little(${label}_tests)
    target_include_directories(${label}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${label}_tests PRIVATE GTest::gmock_main ${arg_LINKS})
    target_compile_definitions(${label}_tests PRIVATE PIGGYBACK_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                                      PIGGYBACK_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
    set_target_properties(${label}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # Seeded, so that a failure repeats.
    gtest_discover_tests(${label}_tests DISCOVERY_MODE PRE_TEST
                         PROPERTIES LABELS ${label} ENVIRONMENT RC_PARAMS=seed=1 ${arg_PROPERTIES})
endfunction()

piggyback_tests(unit FOLDERS sim+wire+scene+phones content+store support+server+client release+fuzz+platform+game
                LINKS content server game phones sdl spdlog::spdlog nlohmann_json::nlohmann_json rapidcheck PROPERTIES PROCESSORS 4)
# These share the ports on which games look for parties.
piggyback_tests(thread FOLDERS apps LINKS apps asio phones PROPERTIES RESOURCE_LOCK usual_ports)
# They run one at a time, so a COST starts them while there are other tests for the other processors.
piggyback_tests(window FOLDERS window LINKS apps game sdl PROPERTIES RESOURCE_LOCK usual_ports COST 50)
foreach(tests unit_tests thread_tests window_tests)
    target_include_directories(${tests} PRIVATE ${PROJECT_SOURCE_DIR}/src/game ${PROJECT_SOURCE_DIR}/src/modes
                                                ${PROJECT_SOURCE_DIR}/src/props)
    add_dependencies(${tests} assets)
endforeach()

add_subdirectory(e2e)

find_package(X11 REQUIRED COMPONENTS Xext Xtst)
add_executable(screenprobe bench/screenprobe.cpp)
target_link_libraries(screenprobe PRIVATE X11::X11 X11::Xext X11::Xtst CLI11::CLI11 fmt::fmt)
piggyback_optimise_little(screenprobe)
add_library(monitor_model MODULE bench/monitor_model.cpp)
target_link_libraries(monitor_model PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
add_executable(micro_bench bench/micro_bench.cpp)
target_include_directories(micro_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(micro_bench PRIVATE client content benchmark::benchmark_main)
target_compile_definitions(micro_bench PRIVATE PIGGYBACK_BUSIEST_LEVEL="${PROJECT_SOURCE_DIR}/assets/levels/6-4.tmx")
add_executable(render_music EXCLUDE_FROM_ALL bench/render_music.cpp)
target_link_libraries(render_music PRIVATE platform)
add_dependencies(render_music assets)
set_target_properties(screenprobe micro_bench render_music
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Only the fuzz preset can link it. Elsewhere it is there to be linted.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/driver/main.cpp fuzz/targets.cpp fuzz/file_targets.cpp)
target_include_directories(fuzzer PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fuzzer PRIVATE PIGGYBACK_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzzer PRIVATE client server store phones spdlog::spdlog -fsanitize=fuzzer)
