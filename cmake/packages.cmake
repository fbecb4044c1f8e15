# What CPack puts into each package: one component each, which `cmake --install` leaves out unless it is named.
# packaging/settings.cmake describes the packages, and scripts/package makes them.

# As distributions link: the table of imported functions is read-only once a program has started.
target_link_options(noughts_options INTERFACE LINKER:-z,relro,-z,now)

set(service ${PROJECT_SOURCE_DIR}/packaging/service)

set(into COMPONENT noughts-server EXCLUDE_FROM_ALL)
install(TARGETS noughts-server DESTINATION bin ${into})
install(PROGRAMS ${service}/noughtsctl DESTINATION sbin ${into})
install(FILES ${service}/noughts.service DESTINATION lib/systemd/system ${into})
install(FILES ${service}/noughts.conf DESTINATION /etc/noughts ${into})
install(FILES docker/Caddyfile docker/nginx.conf DESTINATION share/noughts ${into})

set(into COMPONENT tarball EXCLUDE_FROM_ALL)
install(TARGETS noughts-server DESTINATION noughts ${into})
install(DIRECTORY ${service} DESTINATION noughts USE_SOURCE_PERMISSIONS ${into})
install(FILES docker/Caddyfile docker/nginx.conf DESTINATION noughts/service ${into})

install(TARGETS noughts DESTINATION bin COMPONENT noughts-cli EXCLUDE_FROM_ALL)

if(TARGET noughts-desktop)
  # It keeps a server of its own beside it, so that it neither needs nor disturbs the service's package.
  set(into COMPONENT noughts-desktop EXCLUDE_FROM_ALL)
  install(TARGETS noughts-desktop noughts-server DESTINATION libexec/noughts ${into})
  install(FILES client/desktop/noughts-desktop.desktop DESTINATION share/applications ${into})
  install(FILES assets/art/logo.svg DESTINATION share/icons/hicolor/scalable/apps RENAME noughts.svg ${into})
endif()

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/settings.cmake)
set(CPACK_NOUGHTS_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL noughts-server)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
