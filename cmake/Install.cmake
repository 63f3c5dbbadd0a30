install(TARGETS piggyback piggyback-server piggyback-tool RUNTIME DESTINATION ${PIGGYBACK_PROGRAM_PLACE})
cmake_path(SET asset_place NORMALIZE ${PIGGYBACK_PROGRAM_PLACE}/${PIGGYBACK_ASSETS_FROM_PROGRAM})
install(DIRECTORY assets/ DESTINATION ${asset_place})
install(DIRECTORY ${PIGGYBACK_ASSET_DIR}/fonts DESTINATION ${asset_place})

if(WIN32)
    set(doc_place .)
else()
    set(doc_place share/doc/piggyback)
endif()
# The README's animation would take the archives to their limit.
install(DIRECTORY docs DESTINATION ${doc_place} PATTERN *.gif EXCLUDE)
install(FILES README.md DESTINATION ${doc_place})

if(LINUX)
    install(FILES packaging/piggyback.desktop DESTINATION share/applications)
    install(FILES assets/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME piggyback.svg)
    install(FILES packaging/piggyback-server.service DESTINATION lib/systemd/system)
endif()
