find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# A test program made of the given folders. Its tests carry `label`, by which the presets choose them.
function(piggyback_tests label)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${label}_tests ${sources})
    target_include_directories(${label}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${label}_tests PRIVATE GTest::gmock_main ${arg_LINKS})
    target_compile_definitions(${label}_tests PRIVATE PIGGYBACK_BUILD_DIR="${PROJECT_BINARY_DIR}")
    set_target_properties(${label}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # Seeded, so that a failure repeats.
    gtest_discover_tests(${label}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label} ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

piggyback_tests(unit FOLDERS support sim wire server client scene LINKS server client scene rapidcheck)
