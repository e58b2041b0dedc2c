find_package(Qt6Keychain REQUIRED)

add_executable(gatehouse-keychain main.cpp)
target_link_libraries(gatehouse-keychain PRIVATE Qt6::Core qt6keychain)
