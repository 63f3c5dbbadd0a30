# What the three programs share, and the sockets behind the game's Network.
add_library(apps STATIC common/program.cpp common/process.cpp common/live_network.cpp common/levels.cpp
                        common/level_watcher.cpp common/referee.cpp)
target_include_directories(apps PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(apps PUBLIC client net server store spdlog::spdlog CLI11::CLI11)
target_compile_definitions(apps PUBLIC PIGGYBACK_VERSION="${PROJECT_VERSION}"
                                PRIVATE PIGGYBACK_ASSETS_FROM_PROGRAM="${PIGGYBACK_ASSETS_FROM_PROGRAM}")

add_custom_target(programs)

# `title` is what Windows shows for the program. The other arguments are its sources.
function(piggyback_program name title)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE apps)
    add_dependencies(${name} assets)
    add_dependencies(programs ${name})
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows.rc.in ${name}.rc @ONLY)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    endif()
    if(MSVC)
        target_link_options(${name} PRIVATE /MANIFEST:NO /ENTRY:mainCRTStartup)
    endif()
endfunction()

piggyback_program(piggyback "Piggyback" WIN32 game/main.cpp game/failure.cpp)
target_link_libraries(piggyback PRIVATE game)

piggyback_program(piggyback-server "Piggyback server" server/main.cpp)

piggyback_program(piggyback-tool "Piggyback tool" tool/main.cpp tool/bots.cpp tool/dash.cpp tool/find.cpp tool/map.cpp
                  tool/prove.cpp)
target_link_libraries(piggyback-tool PRIVATE content platform nlohmann_json::nlohmann_json)
