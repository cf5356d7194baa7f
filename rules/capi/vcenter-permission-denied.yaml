version: 2
id: vcenter-permission-denied
summary: vCenter accepts a login, but the account lacks a privilege.
tags: [vcenter]
refines: container-crash-permission-denied
# The check of a lapsed session is refused in the same words, and a new login follows.
message: "ServerFaultCode: Permission to perform this operation was denied"
about: subject
where: '!self.text.lowerAscii().contains("session")'
shows: vCenter denies the operation
per: [cluster.id]
title: "vCenter denies an operation[[ for {{subject.kind}} {{subject.name}}]]: the account lacks a permission"
cause: >-
  The login to vCenter works, but the account's role lacks a privilege on an object that the operation
  touches, such as the template, folder, resource pool, datastore or network.
resolution:
  - text: In the vSphere Client, compare the account's role on those objects with the privileges that the product's documentation requires.
    runOn: vcenter
  - text: Check that the operation has succeeded since.
    if: subject.name != ""
    command: kubectl describe {{subject.kind.lowerAscii()}} {{subject.name}}[[ -n {{subject.namespace}}]]
