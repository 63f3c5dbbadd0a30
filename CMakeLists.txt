cmake_minimum_required(VERSION 3.25)
project(Piggyback VERSION 1.0.0 LANGUAGES CXX)

option(PIGGYBACK_TESTS "Build the tests and benchmarks" OFF)
option(PIGGYBACK_WERROR "Treat warnings as errors" OFF)
set(PIGGYBACK_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/Modules.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

piggyback_module(sim)
piggyback_module(content PUBLIC sim PRIVATE nlohmann_json::nlohmann_json fmt::fmt pugixml::pugixml ZLIB::ZLIB
                 ${ZSTD_TARGET} crypto stb)
piggyback_module(wire PUBLIC sim PRIVATE nlohmann_json::nlohmann_json fmt::fmt ${UTF8_TARGET})
piggyback_module(server PUBLIC sim wire content PRIVATE spdlog::spdlog crypto)
piggyback_module(client PUBLIC sim wire content PRIVATE fmt::fmt)
piggyback_module(net PUBLIC wire PRIVATE asio fmt::fmt)
piggyback_module(store PUBLIC sim PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json fmt::fmt ${UTF8_TARGET})
piggyback_module(scene)
piggyback_module(platform PRIVATE sdl spdlog::spdlog ${UTF8_TARGET})
piggyback_module(game PUBLIC client scene platform store PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog ${UTF8_TARGET})
add_subdirectory(src/apps)
include(cmake/Install.cmake)

if(PIGGYBACK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
