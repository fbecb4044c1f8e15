# The notices that must travel with the programs, taken from the packages that they were built with.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH project)

# Our licence, then those of what is compiled into the package `name`. Boost, tl::expected and LLVM's libraries
# ask for no notice there.
function(write_copyright file name)
  set(parts CLI11=/usr/share/doc/libcli11-dev/copyright nlohmann/json=/usr/share/doc/nlohmann-json3-dev/copyright
            Highway=/usr/share/doc/libhwy-dev/copyright)
  if(NOT name STREQUAL noughts-cli)
    list(APPEND parts "Comic Neue=/usr/share/doc/fonts-comic-neue/copyright" wasi-libc=/usr/share/doc/wasi-libc/copyright)
    foreach(module preact @preact/signals @preact/signals-core @messageformat/runtime make-plural uqr)
      list(APPEND parts ${module}=${project}/client/web/node_modules/${module}/LICENSE)
    endforeach()
  endif()
  file(READ ${project}/LICENSE text)
  foreach(part IN LISTS parts)
    string(REGEX MATCH "^([^=]+)=(.+)$" part "${part}")
    file(READ ${CMAKE_MATCH_2} notice)
    string(APPEND text "\n\n==== It contains ${CMAKE_MATCH_1} ====\n\n${notice}")
  endforeach()
  file(WRITE ${file} "${text}")
endfunction()

# The licence of each library, and the name and version of its source package.
function(copy_licences folder)
  foreach(library IN LISTS ARGN)
    file(REAL_PATH ${library} real)
    # dpkg knows some libraries by /lib and others by /usr/lib.
    string(REGEX REPLACE "^/usr/" "*/" pattern ${real})
    list(APPEND patterns ${pattern})
  endforeach()
  execute_process(COMMAND dpkg-query --search ${patterns} COMMAND cut -d " " -f 1 COMMAND sed s/:$//
                  OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\n]+" owners "${owners}")
  execute_process(COMMAND dpkg-query --show [[--showformat=${Package}: apt-get source ${source:Package}=${source:Version}\n]]
                          ${owners} OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
  list(TRANSFORM owners REPLACE ":.*" "")
  foreach(package IN LISTS owners)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${folder}/${package})
  endforeach()
  cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
  file(WRITE ${folder}/SOURCES "The libraries are those of ${system}, unchanged. To get their source there:\n\n${sources}")
  file(COPY /usr/share/common-licenses DESTINATION ${folder})
endfunction()
