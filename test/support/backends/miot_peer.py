"""A MIoT device. Every packet is decoded and encoded by python-miio.

Usage: miot_peer.py PORT TOKEN. It prints each write and action that it accepts as a line of JSON.
"""

import json
import socket
import sys
import time
from datetime import datetime, timedelta

from construct import ChecksumError
from miio.protocol import EncryptionAdapter, Message, Utils

TOKEN = bytes.fromhex(sys.argv[2])
DEVICE_ID = bytes.fromhex("0badcafe")
STARTED = time.monotonic()
UPTIME_AT_START = 86400
HELLO_LENGTH = 32
NOT_WRITABLE, NO_SUCH_THING, WRONG_VALUE = -4002, -4003, -4005

# Service 2 is a light or a fan, 3 a vacuum, and 4 a switch that cannot be written.
# Reading service 5 brings the flaws that python-miio mends, and reading 6 an answer that nothing could.
properties = {(2, 1): False, (2, 2): 1, (2, 4): 0, (3, 1): 6, (4, 1): False, (5, 1): True, (5, 2): 0, (6, 1): False}
ACTIONS = {(3, 1): 1, (3, 2): 2, (3, 3): 5}


def uptime():
    return UPTIME_AT_START + int(time.monotonic() - STARTED)


def clock():
    return datetime(1970, 1, 1) + timedelta(seconds=uptime())


def tell(received):
    print(json.dumps(received), flush=True)


def get_property(asked):
    key = (asked["siid"], asked["piid"])
    return {**asked, "code": 0, "value": properties[key]} if key in properties else {**asked, "code": NO_SUCH_THING}


def set_property(asked):
    key, value = (asked["siid"], asked["piid"]), asked.pop("value")
    if key not in properties:
        return {**asked, "code": NO_SUCH_THING}
    if key[0] != 2:
        return {**asked, "code": NOT_WRITABLE}
    if type(value) is not type(properties[key]) or value > 100:
        return {**asked, "code": WRONG_VALUE}
    properties[key] = value
    tell({asked["did"]: value})
    return {**asked, "code": 0}


def act(asked):
    key = (asked["siid"], asked["aiid"])
    if key not in ACTIONS:
        return {"code": NO_SUCH_THING}
    properties[3, 1] = ACTIONS[key]
    tell({asked["did"]: asked["in"]})
    return {"code": 0, "out": []}


METHODS = {
    "get_properties": lambda params: [get_property(each) for each in params],
    "set_properties": lambda params: [set_property(each) for each in params],
    "action": act,
}


def encode(_adapter, reply, _context, _path):
    text = json.dumps(reply, separators=(",", ":"))
    if '"siid":5' in text:
        text = text.replace('"value":0', '"value":00')[:-1] + ',,"otu_stat":[0,0]}'
    if '"siid":6' in text:
        text = text[:20]
    return Utils.encrypt(text.encode() + b"\x00", TOKEN)


EncryptionAdapter._encode = encode


def answer(packet):
    """Like a real device, it is silent about a wrong token, device id or clock."""
    if len(packet) == HELLO_LENGTH:
        Message.parse(packet)
        # python-miio builds only packets that have a body.
        return bytes.fromhex("2131002000000000") + DEVICE_ID + uptime().to_bytes(4) + b"\xff" * 16
    try:
        message = Message.parse(packet, token=TOKEN)
    except ChecksumError:
        return None
    header, request = message.header.value, message.data.value
    if header.device_id != DEVICE_ID or header.length != len(packet) or abs(header.ts - clock()) > timedelta(seconds=5):
        return None
    reply = {"id": request["id"], "result": METHODS[request["method"]](request["params"])}
    fields = {"length": 0, "unknown": 0, "device_id": DEVICE_ID, "ts": clock()}
    return Message.build({"data": {"value": reply}, "header": {"value": fields}, "checksum": 0}, token=TOKEN)


server = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
server.bind(("127.0.0.1", int(sys.argv[1])))
tell("ready")
while True:
    packet, sender = server.recvfrom(4096)
    if reply := answer(packet):
        server.sendto(reply, sender)
