# What is installed, and the packages that are made of it. All of it may be moved together.

include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Undercroft")
write_basic_package_version_file(UndercroftConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS undercroft_api EXPORT Undercroft)
install(EXPORT Undercroft NAMESPACE Undercroft:: FILE UndercroftConfig.cmake DESTINATION "${config_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/UndercroftConfigVersion.cmake" DESTINATION "${config_folder}")
install(FILES ../generators/api/undercroft.h TYPE INCLUDE)

# engine/platform/data_folder.cpp looks here.
install(DIRECTORY ../assets DESTINATION share/undercroft PATTERN modelling EXCLUDE)
install(FILES ../LICENSE DESTINATION share/doc/undercroft RENAME copyright)

if(NOT UNDERCROFT_PROGRAM)
    return()
endif()

install(TARGETS undercroft)
install(DIRECTORY ../shaders DESTINATION share/undercroft)
install(FILES undercroft.desktop DESTINATION share/applications)
install(FILES undercroft.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES undercroft.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME undercroft)

# The manual, and all that it links to.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION share/doc/undercroft)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/undercroft)
foreach(file generators/api/undercroft.h tests/kits/kaykit-dungeon.json
        assets/kits/dungeon/kit.json assets/kits/nature/kit.json assets/kits/town/kit.json)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES "../${file}" DESTINATION "share/doc/undercroft/${folder}")
endforeach()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PACKAGE_NAME undercroft)
    set(CPACK_PACKAGE_CONTACT "The Undercroft contributors")
    set(CPACK_PACKAGE_DESCRIPTION "Dungeons, mazes, islands, towns and an endless world that rebuild as a slider
moves, with exports for game engines and game tables, and a C++ library.")
    set(CPACK_PACKAGE_FILE_NAME "undercroft-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded while it runs, so nothing else would list them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-open-sans, fonts-ebgaramond")
    include(CPack)
endif()
