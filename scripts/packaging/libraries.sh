# shellcheck shell=bash
# Sourced by scripts/package: builds static libraries from Debian's sources. What is done is kept in $WORK.

COMPILED_LIBRARIES=(libsdl2 libsdl2-image libsdl2-ttf libsdl2-mixer freetype zlib libzstd pugixml sqlite3 sqlitecpp
    mbedtls fmtlib spdlog utf8proc libopenmpt libzip)
# Only its authors' archive is fetched, as it is one file that needs none of Debian's changes.
QR_LIBRARY=qr-code-generator
HEADER_LIBRARIES=(libasio-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libstb-dev)

# Asks the system's own Debian mirrors for sources, with private lists, so that nothing in /etc changes.
fetch_sources() {
    # The list is noted, so that a library that is added later is fetched too.
    [[ $(cat "$WORK/sources/fetched" 2>/dev/null) != "${COMPILED_LIBRARIES[*]} $QR_LIBRARY" ]] || return 0
    local apt=$WORK/apt name
    rm -rf "$apt" "$WORK/sources"
    mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$WORK/sources"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Component: main' |
        sort -u >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    for name in "${COMPILED_LIBRARIES[@]}"; do
        (cd "$apt" && apt-get "${options[@]}" source --download-only --only-source "$name")
        dpkg-source --no-copy --no-check -x "$apt/$name"_*.dsc "$WORK/sources/$name" >/dev/null
    done
    (cd "$apt" && apt-get "${options[@]}" source --tar-only --only-source "$QR_LIBRARY")
    tar -xf "$apt/$QR_LIBRARY"_*.orig.tar.* -C "$WORK/sources" --one-top-level="$QR_LIBRARY" --strip-components=1
    (cd "$WORK/sources/sqlite3" && ./configure --disable-tcl && make sqlite3.c && install -D sqlite3.h api/sqlite3.h) \
        >/dev/null
    echo "${COMPILED_LIBRARIES[*]} $QR_LIBRARY" >"$WORK/sources/fetched"
}

# build_library SYSTEM NAME SOURCE_FOLDER [CMAKE_FLAG...]
build_library() {
    local folder=$WORK/$1/libraries/$2 prefix=$WORK/$1/prefix toolchain=()
    [[ ! -e $folder/installed ]] || return 0
    [[ $1 != windows ]] || toolchain=(--toolchain "$PWD/cmake/MinGW.cmake")
    echo "Building $2 for $1"
    mkdir -p "$folder"
    {
        cmake -S "$3" -B "$folder" -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
            -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$prefix" \
            -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_POSITION_INDEPENDENT_CODE=ON "${@:4}" &&
            cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" && cmake --install "$folder"
    } >"$folder/log" 2>&1 || {
        tail -n 30 "$folder/log"
        return 1
    }
    touch "$folder/installed"
}

# The cross compiler must see these headers without the rest of /usr/include.
copy_header_libraries() {
    dpkg-query -L "${HEADER_LIBRARIES[@]}" | sed -nE 's#^/usr/((include|share/cmake|lib/.*/cmake)/.*\..*)#\1#p' |
        tar -C /usr -cT - | tar -C "$1" -x
    ln -sfn /usr/include/boost "$1/include/boost"
}

build_libraries() {
    local system=$1 from=$WORK/sources prefix=$WORK/$1/prefix
    mkdir -p "$prefix"
    [[ $system != windows ]] || copy_header_libraries "$prefix"
    # When Direct3D 11 loses its device, SDL 2.26 frees this list and then grows it.
    sed -i 's/SDL_free(data->blendModes);$/& data->blendModes = NULL;/' \
        "$from/libsdl2/src/render/direct3d11/SDL_render_d3d11.c"
    build_library "$system" sdl "$from/libsdl2" -DSDL_{SHARED,TEST,SNDIO,NAS,JACK,ESD,ARTS,KMSDRM}=OFF -DSDL_STATIC=ON
    # Its own copy of zlib, for packed fonts, would clash with the real one.
    sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' "$from/freetype/include/freetype/config/ftoption.h"
    build_library "$system" freetype "$from/freetype" -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library "$system" image "$from/libsdl2-image" \
        -DSDL2IMAGE_{VENDORED,SAMPLES,AVIF,JXL,TIF,WEBP,DEPS_SHARED}=OFF -DSDL2IMAGE_BACKEND_STB=ON
    # Its package file asks for these two even when stb stands in for them.
    sed -i -E '/find_dependency\((JPEG|PNG)\)/d' "$prefix/lib/cmake/SDL2_image/SDL2_imageConfig.cmake"
    build_library "$system" ttf "$from/libsdl2-ttf" -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    build_library "$system" mixer "$from/libsdl2-mixer" \
        -DSDL2MIXER_{VENDORED,SAMPLES,FLAC,MOD,MP3,MIDI,OPUS,CMD,VORBIS,DEPS_SHARED}=OFF
    local openmpt=$from/libopenmpt
    install -Dt "$openmpt/api/libopenmpt" -m644 "$openmpt"/libopenmpt/libopenmpt{.hpp,_config.h,_version.h}
    build_library "$system" openmpt cmake/loose_library -DNAME=openmpt -DHEADERS="$openmpt/api" \
        -DCMAKE_CXX_STANDARD=17 \
        -DCMAKE_CXX_FLAGS="-DLIBOPENMPT_BUILD $(printf -- '-I%s ' "$openmpt"/{,src,common,build/svn_version})" \
        -DSOURCES="$(printf '%s;' "$openmpt"/{common,sounddsp,soundlib{,/plugins{,/dmo}}}/*.cpp \
            "$openmpt"/libopenmpt/libopenmpt_{cxx,impl,ext_impl}.cpp)"
    build_library "$system" z cmake/loose_library -DNAME=z -DHEADERS="$from/zlib" -DSOURCES="$(
        printf '%s;' "$from"/zlib/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c)"
    build_library "$system" zip "$from/libzip" -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
    build_library "$system" zstd "$from/libzstd/build/cmake" \
        -DZSTD_{BUILD_SHARED,BUILD_PROGRAMS,BUILD_TESTS,LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
    build_library "$system" utf8proc "$from/utf8proc"
    build_library "$system" qrcodegen cmake/loose_library -DNAME=qrcodegencpp -DHEADERS="$from/$QR_LIBRARY/cpp" \
        -DSOURCES="$from/$QR_LIBRARY/cpp/qrcodegen.cpp"
    build_library "$system" pugixml "$from/pugixml"
    build_library "$system" sqlite cmake/loose_library -DNAME=sqlite3 -DHEADERS="$from/sqlite3/api" \
        -DSOURCES="$from/sqlite3/sqlite3.c" -DCMAKE_C_FLAGS=-DSQLITE_OMIT_LOAD_EXTENSION
    build_library "$system" sqlitecpp "$from/sqlitecpp" -DSQLITE_OMIT_LOAD_EXTENSION=ON \
        -DSQLITE_ENABLE_COLUMN_METADATA=OFF -DSQLITECPP_{INTERNAL_SQLITE,INCLUDE_SCRIPT,RUN_CPPLINT,RUN_CPPCHECK}=OFF
    build_library "$system" mbedtls "$from/mbedtls" -D{ENABLE_PROGRAMS,ENABLE_TESTING,MBEDTLS_FATAL_WARNINGS}=OFF
    build_library "$system" fmt "$from/fmtlib" -DFMT_{TEST,DOC}=OFF
    build_library "$system" spdlog "$from/spdlog" -DSPDLOG_BUILD_EXAMPLE=OFF -DSPDLOG_FMT_EXTERNAL=ON
}
