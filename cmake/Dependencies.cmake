find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SDL2 2.26 CONFIG REQUIRED)
foreach(package SDL2_image SDL2_mixer SDL2_ttf SQLiteCpp CLI11 fmt nlohmann_json pugixml spdlog utf8cpp zstd)
    find_package(${package} CONFIG REQUIRED)
endforeach()
find_library(MBEDCRYPTO_LIBRARY mbedcrypto REQUIRED)
find_path(MBEDTLS_INCLUDE_DIR mbedtls/sha256.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
# Debian's CMake package for libzip fails unless its tools are installed too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_INCLUDE_DIR zipconf.h REQUIRED)
find_library(OPENMPT_LIBRARY NAMES openmpt libopenmpt REQUIRED)
find_path(OPENMPT_INCLUDE_DIR libopenmpt/libopenmpt.hpp REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES qrcodegencpp nayuki-qr-code-generator REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# These packages name a target by whether it is shared or static.
add_library(sdl INTERFACE)
foreach(target SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf SDL2::SDL2)
    target_link_libraries(sdl INTERFACE $<IF:$<TARGET_EXISTS:${target}>,${target},${target}-static>)
endforeach()
set(ZSTD_TARGET $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
set(UTF8_TARGET $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)

add_library(crypto INTERFACE)
target_include_directories(crypto SYSTEM INTERFACE ${MBEDTLS_INCLUDE_DIR})
target_link_libraries(crypto INTERFACE ${MBEDCRYPTO_LIBRARY})

add_library(unicode INTERFACE)
target_include_directories(unicode SYSTEM INTERFACE ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(unicode INTERFACE UTF8PROC_STATIC)  # its functions link so from a shared library too
target_link_libraries(unicode INTERFACE ${UTF8PROC_LIBRARY})

add_library(zip_files INTERFACE)
target_include_directories(zip_files SYSTEM INTERFACE ${ZIP_INCLUDE_DIR})
target_link_libraries(zip_files INTERFACE ${ZIP_LIBRARY} ZLIB::ZLIB $<$<PLATFORM_ID:Windows>:advapi32>)

add_library(openmpt INTERFACE)
target_include_directories(openmpt SYSTEM INTERFACE ${OPENMPT_INCLUDE_DIR})
target_link_libraries(openmpt INTERFACE ${OPENMPT_LIBRARY} "$<$<PLATFORM_ID:Windows>:ole32;rpcrt4>")

# The header is the whole library, and is compiled where this is defined.
file(CONFIGURE OUTPUT stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb_image.cpp)
target_include_directories(stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_compile_options(stb PRIVATE -w)
set_target_properties(stb PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # not ours to lint

add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock;iphlpapi;winmm>")

add_library(beast INTERFACE)
target_include_directories(beast SYSTEM INTERFACE ${BEAST_INCLUDE_DIR})
target_compile_definitions(beast INTERFACE BOOST_ALL_NO_LIB BOOST_ASIO_DISABLE_CO_AWAIT)
target_link_libraries(beast INTERFACE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")

add_library(qrcodegen INTERFACE)
target_include_directories(qrcodegen SYSTEM INTERFACE ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(qrcodegen INTERFACE ${QRCODEGEN_LIBRARY})
