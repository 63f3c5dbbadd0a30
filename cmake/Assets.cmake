set(PIGGYBACK_LATIN_FONT /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf
    CACHE FILEPATH "Rounded font for Latin text")
set(PIGGYBACK_WIDE_FONT /usr/share/fonts/truetype/wqy/wqy-microhei.ttc
    CACHE FILEPATH "Font for what the Latin one lacks: Hangul, kana, Han and Cyrillic")

set(PIGGYBACK_EMOJI_FONT /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf CACHE FILEPATH "Noto Color Emoji")
find_program(PIGGYBACK_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED DOC "Python with Pillow, emoji and NumPy")

# The programs look for their assets from their own folder, in the build tree as where they are installed.
if(WIN32)
    set(PIGGYBACK_PROGRAM_PLACE .)
    set(PIGGYBACK_ASSETS_FROM_PROGRAM assets)
else()
    set(PIGGYBACK_PROGRAM_PLACE bin)
    set(PIGGYBACK_ASSETS_FROM_PROGRAM ../share/piggyback)
endif()
cmake_path(SET PIGGYBACK_ASSET_DIR NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${PIGGYBACK_ASSETS_FROM_PROGRAM})

foreach(font LATIN WIDE EMOJI)
    if(NOT EXISTS ${PIGGYBACK_${font}_FONT})
        message(FATAL_ERROR "No font at ${PIGGYBACK_${font}_FONT}: install it, or set -DPIGGYBACK_${font}_FONT=FILE")
    endif()
endforeach()
configure_file(${PIGGYBACK_LATIN_FONT} ${PIGGYBACK_ASSET_DIR}/fonts/latin.ttf COPYONLY)
configure_file(${PIGGYBACK_WIDE_FONT} ${PIGGYBACK_ASSET_DIR}/fonts/wide.ttf COPYONLY)

set(emoji_folder ${PIGGYBACK_ASSET_DIR}/fonts/emoji)
set(emoji_script ${PROJECT_SOURCE_DIR}/scripts/make_emoji.py)
add_custom_command(OUTPUT ${emoji_folder}/index.txt DEPENDS ${emoji_script} ${PIGGYBACK_EMOJI_FONT}
                   COMMAND ${PIGGYBACK_PYTHON} ${emoji_script} ${PIGGYBACK_EMOJI_FONT} ${emoji_folder} VERBATIM)

set(music_folder ${PIGGYBACK_ASSET_DIR}/music)
set(music_script ${PROJECT_SOURCE_DIR}/scripts/make_music.py)
file(GLOB music_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/music/*.score
     ${PROJECT_SOURCE_DIR}/scripts/music/*.py)
add_custom_command(OUTPUT ${music_folder}/samples.bank DEPENDS ${music_script} ${music_sources}
                   COMMAND ${PIGGYBACK_PYTHON} -B ${music_script} ${PROJECT_SOURCE_DIR}/assets/music ${music_folder}
                   VERBATIM)

include(${CMAKE_CURRENT_LIST_DIR}/TiledProject.cmake)
add_custom_target(assets ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${PIGGYBACK_ASSET_DIR}
                  COMMAND ${CMAKE_COMMAND} -E copy ${PIGGYBACK_TILED_PROJECT} ${PIGGYBACK_ASSET_DIR}/levels
                  DEPENDS ${emoji_folder}/index.txt ${music_folder}/samples.bank)
