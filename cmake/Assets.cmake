set(PIGGYBACK_LATIN_FONT /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf
    CACHE FILEPATH "Rounded font for Latin text")
set(PIGGYBACK_WIDE_FONT /usr/share/fonts/truetype/wqy/wqy-microhei.ttc
    CACHE FILEPATH "Font for what the Latin one lacks: Hangul, kana, Han and Cyrillic")

# The game looks for its assets at ../share/piggyback from its own folder.
set(PIGGYBACK_ASSET_DIR ${PROJECT_BINARY_DIR}/share/piggyback)

foreach(font LATIN WIDE)
    if(NOT EXISTS ${PIGGYBACK_${font}_FONT})
        message(FATAL_ERROR "No font at ${PIGGYBACK_${font}_FONT}: install it, or set -DPIGGYBACK_${font}_FONT=FILE")
    endif()
endforeach()
configure_file(${PIGGYBACK_LATIN_FONT} ${PIGGYBACK_ASSET_DIR}/fonts/latin.ttf COPYONLY)
configure_file(${PIGGYBACK_WIDE_FONT} ${PIGGYBACK_ASSET_DIR}/fonts/wide.ttf COPYONLY)

add_custom_target(assets ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${PIGGYBACK_ASSET_DIR})
