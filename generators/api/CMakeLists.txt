# Shared, so that a game links one file and needs none of our dependencies' headers.
add_library(undercroft_api SHARED undercroft.cpp)
add_library(Undercroft::Undercroft ALIAS undercroft_api)
target_link_libraries(undercroft_api PRIVATE undercroft::generators)
target_include_directories(undercroft_api INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(undercroft_api INTERFACE cxx_std_17)
target_compile_definitions(undercroft_api PRIVATE UNDERCROFT_VERSION="${PROJECT_VERSION}")
target_link_options(undercroft_api PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
# A sanitizer's functions are in the program, so they are undefined here.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    target_link_options(undercroft_api PRIVATE LINKER:--no-undefined)
endif()
# Raise SOVERSION whenever a struct in the header gains a field.
set_target_properties(undercroft_api PROPERTIES
    OUTPUT_NAME undercroft EXPORT_NAME Undercroft VERSION ${PROJECT_VERSION} SOVERSION 1
    INSTALL_RPATH "$ORIGIN"
    # An expression keeps it beside its data folder, where a generator would add one for each configuration.
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
