# What the three programs share, and the sockets behind the game's Network.
add_library(apps STATIC common/program.cpp common/live_network.cpp common/levels.cpp common/level_watcher.cpp
                        common/referee.cpp)
target_include_directories(apps PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(apps PUBLIC client net server store spdlog::spdlog CLI11::CLI11)
target_compile_definitions(apps PRIVATE PIGGYBACK_VERSION="${PROJECT_VERSION}")

add_executable(piggyback game/main.cpp)
target_link_libraries(piggyback PRIVATE apps game)
add_dependencies(piggyback assets)

add_executable(piggyback-server server/main.cpp)
target_link_libraries(piggyback-server PRIVATE apps)
add_dependencies(piggyback-server assets)

add_executable(piggyback-tool tool/main.cpp tool/bots.cpp tool/dash.cpp tool/find.cpp tool/map.cpp tool/prove.cpp)
add_dependencies(piggyback-tool assets)
target_link_libraries(piggyback-tool PRIVATE apps content platform nlohmann_json::nlohmann_json)

add_custom_target(programs DEPENDS piggyback piggyback-server piggyback-tool)
