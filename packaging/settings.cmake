# Read by cpack when it runs. CPACK_COMPONENTS_ALL names the packages to make: see cmake/packages.cmake.

set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The time of the commit is part of the version, or apt would take a newer build for the one that it has.
execute_process(COMMAND ${CMAKE_COMMAND} -E env TZ=UTC git log -1 --format=+%cd --date=format-local:%Y%m%d.%H%M%S
                WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
                OUTPUT_VARIABLE commit_time OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT CPACK_DEBIAN_PACKAGE_VERSION)
  set(CPACK_DEBIAN_PACKAGE_VERSION ${CPACK_PACKAGE_VERSION}${commit_time})
endif()

if(NOT CPACK_GENERATOR STREQUAL DEB)
  # An archive made by component would leave out the files that finish.cmake adds.
  list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" tarball)
  set(CPACK_COMPONENTS_ALL tarball)
  set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
  set(CPACK_PACKAGE_FILE_NAME noughts-server_${CPACK_DEBIAN_PACKAGE_VERSION}_linux-${CPACK_NOUGHTS_PROCESSOR})
  return()
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
if(NOT CPACK_DEBIAN_COMPRESSION_TYPE)
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
endif()

# The field needs an address, and the project has none. Whoever hands the packages on can give theirs.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Noughts authors <no-address@noughts.invalid>")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()

function(describe name summary description)
  cmake_parse_arguments(PARSE_ARGV 3 "" "" "DEPENDS;RECOMMENDS;SUGGESTS" CONTROL_EXTRA)
  string(TOUPPER CPACK_DEBIAN_${name} prefix)
  set(${prefix}_PACKAGE_NAME ${name} PARENT_SCOPE)
  set(${prefix}_DESCRIPTION "${summary}\n${description}" PARENT_SCOPE)
  foreach(field DEPENDS RECOMMENDS SUGGESTS CONTROL_EXTRA)
    set(${prefix}_PACKAGE_${field} "${_${field}}" PARENT_SCOPE)
  endforeach()
endfunction()

file(GLOB control_files ${CMAKE_CURRENT_LIST_DIR}/debian/*)
describe(noughts-server "online tic-tac-toe, as a service"
  "Serves classic tic-tac-toe, larger grids, gomoku, super tic-tac-toe and a\ndaily puzzle to browsers, bots and the Noughts clients. It listens only on\nloopback until /etc/noughts/noughts.conf says otherwise."
  DEPENDS "adduser, ca-certificates" SUGGESTS "avahi-daemon, caddy | nginx" CONTROL_EXTRA ${control_files})
describe(noughts-cli "online tic-tac-toe, in a terminal"
  "Plays on a Noughts server, runs bots, puts CodinGame and piskvork engines\nonline, and plays two bots against each other."
  DEPENDS ca-certificates)
describe(noughts-desktop "online tic-tac-toe, in a window"
  "Plays at one computer, on a local network, or on any Noughts server. It\nstarts a private server while it is open, and installs no service."
  DEPENDS "ca-certificates, fonts-comic-neue, fonts-dejavu-core"
  RECOMMENDS "avahi-daemon, fonts-wqy-microhei | fonts-noto-cjk")
