cmake_minimum_required(VERSION 3.25)
project(Piggyback VERSION 1.1.0 LANGUAGES CXX)

option(PIGGYBACK_TESTS "Build the tests and benchmarks" OFF)
option(PIGGYBACK_WERROR "Treat warnings as errors" OFF)
set(PIGGYBACK_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/Modules.cmake)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    include(cmake/Utf8Paths.cmake)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        include(cmake/AtomicWait.cmake)
    endif()
endif()
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

piggyback_module(sim)
piggyback_module(content PUBLIC sim PRIVATE nlohmann_json::nlohmann_json fmt::fmt pugixml::pugixml ZLIB::ZLIB
                 ${ZSTD_TARGET} crypto stb unicode zip_files)
piggyback_module(wire PUBLIC sim PRIVATE nlohmann_json::nlohmann_json fmt::fmt ${UTF8_TARGET})
piggyback_module(server PUBLIC sim wire content PRIVATE spdlog::spdlog crypto)
piggyback_module(client PUBLIC sim wire content PRIVATE spdlog::spdlog)
piggyback_module(net PUBLIC wire PRIVATE asio spdlog::spdlog)
piggyback_module(phones PRIVATE beast qrcodegen crypto nlohmann_json::nlohmann_json)
piggyback_module(store PUBLIC sim content Threads::Threads
                 PRIVATE SQLiteCpp nlohmann_json::nlohmann_json fmt::fmt ${UTF8_TARGET})
piggyback_module(scene)
piggyback_module(platform PRIVATE sdl openmpt spdlog::spdlog unicode ${UTF8_TARGET} $<$<PLATFORM_ID:Windows>:imm32>)
piggyback_module(map_image PUBLIC content platform PRIVATE ${UTF8_TARGET})
piggyback_module(game PUBLIC client scene platform map_image store phones
                 PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog ${UTF8_TARGET})
if(PIGGYBACK_SANITIZE MATCHES address)
    # Most of the tests' time goes into steps, so only here does optimising save more time than it takes.
    target_compile_options(sim PRIVATE -O1)
endif()
add_subdirectory(src/apps)
include(cmake/Install.cmake)

if(PIGGYBACK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
