# Each folder is a target, so the linker enforces who may use what.

# Makes the library undercroft_NAME from every source under FOLDER.
function(undercroft_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(undercroft_${name} STATIC ${sources})
    target_link_libraries(undercroft_${name} ${ARGN})
    target_precompile_headers(undercroft_${name} PRIVATE ${UNDERCROFT_COMMON_HEADERS})
    add_library(undercroft::${name} ALIAS undercroft_${name})
endfunction()

undercroft_library(core core PUBLIC third_party::glm third_party::fmt third_party::threads)
target_include_directories(undercroft_core PUBLIC "${PROJECT_SOURCE_DIR}")
if(NOT PROJECT_IS_TOP_LEVEL)
    target_compile_options(undercroft_core PUBLIC -fno-fast-math)  # Whatever the game is built with.
endif()
# A fused multiply-add rounds differently, and would change levels. Public, since glm is inline.
target_compile_options(undercroft_core PUBLIC -ffp-contract=off)

undercroft_library(scene scene
    PUBLIC undercroft::core
    PRIVATE third_party::json third_party::meshoptimizer third_party::stb third_party::tinygltf
            third_party::tinyobjloader)

if(UNDERCROFT_PROGRAM)
    undercroft_library(render render PUBLIC undercroft::scene third_party::glad)
    undercroft_library(platform platform
        PUBLIC undercroft::core
        PRIVATE third_party::glfw third_party::egl ${CMAKE_DL_LIBS})
endif()
