find_package(GTest REQUIRED)
find_program(PYTHON python3 REQUIRED)
include(GoogleTest)

# These need no OpenGL, so they can be built in many ways and for other processors: scripts/prove hashes.
add_executable(undercroft_golden_tests EXCLUDE_FROM_ALL generators/golden_test.cpp
    support/built_level.cpp support/support.cpp)
target_link_libraries(undercroft_golden_tests PRIVATE undercroft::generators third_party::highway
    GTest::gmock GTest::gtest_main)
target_compile_definitions(undercroft_golden_tests PRIVATE UNDERCROFT_SOURCE="${PROJECT_SOURCE_DIR}")
if(NOT UNDERCROFT_PROGRAM)
    return()
endif()

# For a build with Clang's sanitizers: scripts/prove fuzz.
add_executable(undercroft_fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp support/support.cpp)
target_link_libraries(undercroft_fuzz PRIVATE undercroft::app third_party::png GTest::gmock -fsanitize=fuzzer)
target_compile_definitions(undercroft_fuzz PRIVATE UNDERCROFT_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(first_dungeon ../examples/first_dungeon/first_dungeon.cpp)
target_link_libraries(first_dungeon PRIVATE Undercroft::Undercroft)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(undercroft_tests ${sources})
target_link_libraries(undercroft_tests PRIVATE undercroft::app Undercroft::Undercroft third_party::highway third_party::png
    GTest::gmock GTest::gtest_main)
undercroft_unity(undercroft_tests)
# The tests' own code is not worth optimising hard: their time goes on the libraries.
target_compile_options(undercroft_tests PRIVATE $<$<CONFIG:Release>:-Og>)
target_compile_definitions(undercroft_tests PRIVATE UNDERCROFT_SOURCE="${PROJECT_SOURCE_DIR}")

# In every test, anything that OpenGL's debug output has to say is an error.
gtest_discover_tests(undercroft_tests DISCOVERY_MODE PRE_TEST
                     PROPERTIES TIMEOUT 300 ENVIRONMENT UNDERCROFT_GL_DEBUG=1)

# These drive the finished program, as a user or a script would.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *_test.py)
foreach(script ${scripts})
    add_test(NAME ${script} COMMAND "${PYTHON}" -B -m unittest -v ${script}
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${script} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "UNDERCROFT=$<TARGET_FILE:undercroft>;UNDERCROFT_GL_DEBUG=1")
endforeach()

# It builds the library afresh, so it is started first.
set_tests_properties(tests/packaging/install_test.py PROPERTIES COST 1000)
