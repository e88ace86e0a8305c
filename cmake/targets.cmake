# Sets `variable` to all the C++ sources in some folders and their subfolders.
function(undercroft_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Compiles a target's sources a folder at a time, so that headers are parsed and templates are
# instantiated once for the folder. A subfolder with few sources joins the one above it. Names
# in anonymous namespaces must therefore differ within such a unit.
function(undercroft_unity target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB siblings "${folder}/*.cpp")
        list(LENGTH siblings count)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        if(count LESS 15 AND folder MATCHES "/.*/")
            cmake_path(GET folder PARENT_PATH folder)
        endif()
        string(MAKE_C_IDENTIFIER "${folder}" unit)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${UNDERCROFT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the static library undercroft::NAME.
function(undercroft_library name)
    add_library(undercroft_${name} STATIC ${ARGN})
    add_library(undercroft::${name} ALIAS undercroft_${name})
    undercroft_unity(undercroft_${name})
endfunction()
