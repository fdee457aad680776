foreach(case
    FetchesMicromambaWhereThereIsNone RefusesADamagedDownload SaysWhatToDoWhenTheDownloadFails
    PassesArgumentsAndKeepsOutputClean InstallsAgainOnlyAfterAChangeOrAMove RecoversFromAFailedInstall)
  add_test(NAME Setup.${case} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run_test.sh" ${case})
  set_tests_properties(Setup.${case} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 60)
endforeach()
