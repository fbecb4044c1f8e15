# Run by cpack between installing a component and packing it. Adds what is made from the programs themselves.

cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(write_manual stage program section summary)
  cmake_path(GET program FILENAME name)
  set(folder ${stage}/usr/share/man/man${section})
  file(MAKE_DIRECTORY ${folder})
  run(help2man --no-info --section ${section} --name ${summary} --source Noughts --version-string ${CPACK_PACKAGE_VERSION}
      --output ${folder}/${name}.${section} ${stage}/usr/${program})
  run(gzip -9n ${folder}/${name}.${section})
endfunction()

function(finish_deb name stage)
  set(docs ${stage}/usr/share/doc/${name})
  write_copyright(${docs}/copyright ${name})
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${docs}/changelog "${name} (${CPACK_DEBIAN_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
       "  * Built from the repository, whose log lists the changes.\n\n -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}\n")
  run(gzip -9n ${docs}/changelog)

  if(name STREQUAL noughts-server)
    write_manual(${stage} bin/noughts-server 1 "serve online tic-tac-toe")
    write_manual(${stage} sbin/noughtsctl 8 "run a command on the data of the Noughts service")
    file(COPY ${project}/docs/ DESTINATION ${docs} FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)
  elseif(name STREQUAL noughts-cli)
    write_manual(${stage} bin/noughts 1 "play online tic-tac-toe in a terminal, and run bots")
  else()
    file(MAKE_DIRECTORY ${stage}/usr/bin)
    file(CREATE_LINK ../libexec/noughts/noughts-desktop ${stage}/usr/bin/noughts-desktop SYMBOLIC)
    write_manual(${stage} bin/noughts-desktop 1 "play online tic-tac-toe in a window")
  endif()
endfunction()

# Copies every library but the C library's own, which must match the loader of the machine that runs them.
function(finish_tarball stage)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${stage}/noughts-server RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^ld(-linux|64)" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
  file(MAKE_DIRECTORY ${stage}/lib)
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${stage}/lib/${name})
  endforeach()
  # Unlike RUNPATH, RPATH also finds the libraries of libraries.
  run(patchelf --force-rpath --set-rpath [[$ORIGIN/lib]] ${stage}/noughts-server)

  execute_process(COMMAND objdump --private-headers ${stage}/noughts-server ${libraries} OUTPUT_VARIABLE headers
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${headers}")
  list(SORT versions COMPARE NATURAL)
  list(GET versions -1 newest)
  string(REPLACE GLIBC_ "" glibc ${newest})
  configure_file(${project}/packaging/README.tarball ${stage}/README @ONLY)

  write_copyright(${stage}/licences/noughts noughts-server)
  copy_licences(${stage}/licences ${libraries})
  file(COPY ${project}/docs DESTINATION ${stage} FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)
endfunction()

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  if(component STREQUAL tarball)
    finish_tarball(${CPACK_TEMPORARY_DIRECTORY}/noughts)
  else()
    finish_deb(${component} ${CPACK_TEMPORARY_DIRECTORY}/${component})
  endif()
endforeach()

# Whatever the umask of the checkout or of the build.
run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})
