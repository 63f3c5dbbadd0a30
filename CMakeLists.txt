cmake_minimum_required(VERSION 3.25)
project(Piggyback VERSION 0.1.0 LANGUAGES CXX)

option(PIGGYBACK_TESTS "Build the tests and benchmarks" OFF)
option(PIGGYBACK_WERROR "Treat warnings as errors" OFF)
set(PIGGYBACK_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/Modules.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

piggyback_module(sim)
piggyback_module(wire PUBLIC sim PRIVATE nlohmann_json::nlohmann_json fmt::fmt utf8cpp)
piggyback_module(server PUBLIC sim wire PRIVATE spdlog::spdlog)
piggyback_module(client PUBLIC sim wire PRIVATE fmt::fmt)
piggyback_module(net PUBLIC wire PRIVATE asio fmt::fmt)
piggyback_module(scene)

if(PIGGYBACK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
