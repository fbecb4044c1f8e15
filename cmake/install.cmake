# What `cmake --install` installs: the components server, cli, desktop and sdk. find_package(Noughts) finds the last.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS noughts-server COMPONENT server)
install(TARGETS noughts COMPONENT cli)

if(TARGET noughts-desktop)
  # The desktop starts a server of its own.
  install(TARGETS noughts-desktop noughts-server COMPONENT desktop)
  install(FILES client/desktop/noughts-desktop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
          COMPONENT desktop)
  install(FILES assets/art/logo.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
          RENAME noughts.svg COMPONENT desktop)
endif()

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/noughts)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Noughts)

set_target_properties(noughts_sdk PROPERTIES EXPORT_NAME sdk)
set_target_properties(noughts_proto PROPERTIES EXPORT_NAME proto)
install(TARGETS noughts_sdk noughts_proto EXPORT NoughtsTargets
        ARCHIVE COMPONENT sdk
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${headers})

install(FILES client/sdk/include/noughts/sdk.hpp DESTINATION ${headers} COMPONENT sdk)
install(DIRECTORY client/sdk DESTINATION ${headers}/client COMPONENT sdk
        FILES_MATCHING PATTERN *.hpp PATTERN detail EXCLUDE PATTERN include EXCLUDE)
install(DIRECTORY proto DESTINATION ${headers} COMPONENT sdk FILES_MATCHING PATTERN *.hpp PATTERN codec EXCLUDE)
foreach(header common/ai/levels.hpp common/basics.hpp common/invariant.hpp common/time_control.hpp
    common/words.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${headers}/${folder} COMPONENT sdk)
endforeach()

write_basic_package_version_file(NoughtsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT NoughtsTargets NAMESPACE Noughts:: DESTINATION ${package} COMPONENT sdk)
install(FILES cmake/NoughtsConfig.cmake ${PROJECT_BINARY_DIR}/NoughtsConfigVersion.cmake
        DESTINATION ${package} COMPONENT sdk)
